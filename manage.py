#!/usr/bin/env python
from tabletop.script import main

if __name__ == "__main__":
    main()
