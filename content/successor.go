package content

import "fmt"

// change is what one mod says of one entry, such as "card.brace".
type change struct{ mod, key string }

// inherit reports whether a file's change to a removed entry is made to its successor, and warns of either outcome.
func (l *loader) inherit(f file, key, successor string) bool {
	c := change{f.mod.Name, key}
	if why, unfit := l.unfit[c]; unfit {
		l.report(f, key, fmt.Sprintf("this has been replaced by %s, and the change is left out, as it does not fit that: %s", successor, why), true)
		return false
	}
	l.report(f, key, fmt.Sprintf("this has been replaced by %s, which is changed in its place", successor), true)
	l.inherited[c] = successor
	return true
}

// misfits returns the changes to removed entries that their successors cannot bear, each with an error that it caused.
func (l *loader) misfits() map[change]string {
	unfit := map[change]string{}
	for _, p := range l.problems.tidy().Errors() {
		for c, successor := range l.inherited {
			if entry := entryOf(p.Key); entry == successor || entry == c.key && p.Mod == c.mod {
				unfit[c] = p.Message
			}
		}
	}
	return unfit
}
