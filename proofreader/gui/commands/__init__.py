"""What the menus, toolbars and keys do: one module a menu."""
