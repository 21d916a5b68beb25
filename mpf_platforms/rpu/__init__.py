"""MPF platform for Bally and Stern machines driven through an RPU board."""
