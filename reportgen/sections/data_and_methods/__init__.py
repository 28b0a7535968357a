"""资料与方法: the cases, the variables and the methods of the whole report."""
