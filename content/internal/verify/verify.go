// Package verify checks content as a whole, so that what passes can neither
// stop the game nor break its rules.
//
// It also runs on content that failed to decode, so that all errors are told at
// once: any single reference may be nil, though no list holds one.
package verify

import (
	"fmt"
	"strconv"

	"lodefall/game/def"
)

// Fault is one thing wrong. Key is dotted, and counts the items of a list from 1.
type Fault struct {
	Key, Message string
	Warning      bool
}

type checker struct {
	*def.Content
	report func(Fault)
	faults int
}

// Content reads the layouts of the maps and reports every error.
func Content(c *def.Content, report func(Fault)) {
	k := &checker{Content: c, report: report}
	for _, m := range c.Maps {
		var err error
		if m.Layout, err = def.ReadLayout(m.Rows, c.Terrains); err != nil {
			k.fail(keyOf("map", m.ID).in("rows"), "%v", err)
		}
	}
}

// Tuning reports the errors that a change of tuning alone can cause.
func Tuning(c *def.Content, report func(Fault)) {
}

// key is a dotted key.
type key string

func keyOf(kind string, id def.ID) key { return key(kind + "." + string(id)) }

func (k key) in(field string) key { return k + "." + key(field) }

// item returns the key of the item that Go counts as i.
func (k key) item(i int) key { return k.in(strconv.Itoa(i + 1)) }

func (k *checker) fail(at key, format string, args ...any) {
	k.faults++
	k.report(Fault{Key: string(at), Message: fmt.Sprintf(format, args...)})
}
