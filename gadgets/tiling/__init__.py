"""From a kit's gadgets to tiles that lay out any circuit. docs/reference/proof.md has the argument.

Read `figure` first. Gadgets become tiles in `ready`, or in `boxing` with the help of `stock` and `router`; `fit` checks
that any two tiles can meet; `derive` says how to build what is missing; and `blocks` builds it for the compiler.
"""
