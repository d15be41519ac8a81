from tools.difficulty import main

if __name__ == "__main__":
    main()
