from citebox.cli import main

main()
