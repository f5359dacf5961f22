"""What a user's file describes: a claim, a gadget, a spec for design, or a position."""
