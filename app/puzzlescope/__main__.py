from puzzlescope.cli import main

raise SystemExit(main())
