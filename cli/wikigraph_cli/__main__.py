from wikigraph_cli.main import main

main()
