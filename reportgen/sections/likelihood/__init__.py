"""The words that every likelihood family shares. What each says in its own way is its `FamilyParts`."""
