from haarrier.cli.orders import order_command

command = order_command("pause", "Hover until the next start.")
