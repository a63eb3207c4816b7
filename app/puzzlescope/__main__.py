import sys

if sys.argv[1:] == ["--run-as-child"]:  # a bundle starts itself to run a learner's code
    from puzzlescope_core.learner.child import main as run_as_child

    run_as_child()

from puzzlescope.cli import main

raise SystemExit(main())
