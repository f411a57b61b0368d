from inforce.cli import main

main()
