"""The packaged samples; this folder is installed as `wikigraph.samples`."""
