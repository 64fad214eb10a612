"""The state database: what people did, as opposed to what was imported. Imports no other part but `core`."""
