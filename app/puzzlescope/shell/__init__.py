"""The window around the tabs: launch, menus, help and the export dialogs."""
