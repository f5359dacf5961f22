"""From a kit's gadgets to tiles that lay out any circuit. docs/reference/proof.md has the argument.

Read `tile` first. Gadgets become tiles in `ready`, or in `boxing` with the help of `room`; `fit` checks that any two
tiles can meet; and `blocks` builds from them what the compiler needs.
"""
