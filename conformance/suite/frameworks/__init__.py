"""What the checks of the frameworks share. Only a running check imports a framework."""
