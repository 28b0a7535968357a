"""What another program must do to repeat a report's analyses, said in no program's language."""
