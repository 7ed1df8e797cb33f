from haarrier.cli.orders import order_command

command = order_command("start", "Start following or counting, or resume after a pause.")
