"""The typed form of all stored JSON. It lies below the store, so that views can name it too."""
