"""Visual effects: what events look like, particles, smoke and wrecks."""
