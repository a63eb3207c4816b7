import sys
from importlib import import_module

if sys.argv[1:2] == ["--run-as-child"]:  # a bundle starts itself to run a learner's code
    import_module(sys.argv[2]).main()

from puzzlescope.cli import main

raise SystemExit(main())
