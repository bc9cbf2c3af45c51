// Package def holds definitions: what content describes. They never change
// once loaded, so every battle and every player shares them.
//
// The struct tags are the TOML format. "toml" names the key, and adds
// ",required" where it must be given; "doc" explains it; "min" and "max" bound
// a number or the length of a list. A pointer to a type with an [Entry] is
// written as that entry's id.
//
// The words of the effect language are in effect.go. Package language says what
// they mean.
package def

//go:generate go run lodefall/game/enum/gen .
