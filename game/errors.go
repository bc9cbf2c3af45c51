package game

import "errors"

// ErrAbsent is what a store reports when it holds no such thing.
var ErrAbsent = errors.New("nothing is stored")
