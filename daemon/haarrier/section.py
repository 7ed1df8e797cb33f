"""The base of each table in the settings file."""

import msgspec


class Section(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Declare each setting once: `name_unit: Annotated[type, Meta(range, description)] = default`.

    Validation, the reference page and the MAVLink parameters all come from that declaration. Every
    worker imports every section, so a module that declares one imports nothing heavy.
    """
