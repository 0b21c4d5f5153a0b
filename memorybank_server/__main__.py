from memorybank_server.cli.main import main

main()
