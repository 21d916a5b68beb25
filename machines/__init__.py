"""The pinball tables, one MPF machine folder each."""
