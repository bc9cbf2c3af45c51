package format

import "lodefall/game/def"

// NoteSuccessors lets the next mod name the entries before it by their former ids.
func (d *Decoder) NoteSuccessors() {
	d.successors = map[string]def.ID{}
	for e := range Entries(d.near.Content) {
		for _, id := range e.Formerly {
			d.successors[e.Shape.Kind+"."+string(id)] = e.ID
		}
	}
}

// successor returns the id of the entry that has taken the place of a removed one.
func (d *Decoder) successor(kind, id string) (string, bool) {
	if len(d.successors) == 0 || d.find(kind, id).IsValid() {
		return "", false
	}
	next, ok := d.successors[kind+"."+id]
	return string(next), ok
}
