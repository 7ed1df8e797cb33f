from haarrier.cli.main import main

main()
