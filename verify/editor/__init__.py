"""The editor: a page in the browser on which a gadget is drawn, and proved after each edit.

The draft is the text of a gadget file, and an edit leads from one text to the next. So what is proved is exactly what
is saved. The page knows no rule of the game.
"""
