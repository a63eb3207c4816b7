"""The window around the tabs: launch, menus, help, appearance and presentation."""
