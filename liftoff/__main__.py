from liftoff.cli.main import main

main()
