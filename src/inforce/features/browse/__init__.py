"""What a person finds by browsing: the search, the subjects with their values, timelines and documents."""
