package content

import (
	"fmt"
	"strings"

	"lodefall/content/internal/source"
	"lodefall/content/internal/verify"
)

// maxWarnings is how many problems are told before warnings are left out. Errors have as much room again.
const maxWarnings = 250

// entryOf returns the first two parts of a key, which name its entry.
func entryOf(key string) string {
	parts := strings.SplitN(key, ".", 3)
	return strings.Join(parts[:min(len(parts), 2)], ".")
}

func (l *loader) report(f file, key, message string, warning bool) {
	if l.full(warning) {
		return
	}
	p := Problem{Key: key, Message: message, Warning: warning}
	if f.File != nil {
		p.Mod, p.File = f.mod.Name, f.path()
		p.Line, _ = f.Find(key)
	}
	l.problems = append(l.problems, p)
}

// full reports whether the limit on problems is reached. Warnings never crowd out the error that stops a load.
func (l *loader) full(warning bool) bool {
	return len(l.problems) >= 2*maxWarnings || warning && len(l.problems) >= maxWarnings
}

// blame reports a fault of the whole content in the file most likely to have
// caused it: a mod's if one touches the entry, and the one that says most of the key.
func (l *loader) blame(fault verify.Fault) {
	// What is missing from a partial load would be blamed on all that needs it.
	if l.decoder.Partial || l.broken[entryOf(fault.Key)] || l.full(fault.Warning) {
		return
	}
	var culprit file
	best, suspects := 0, l.filesOf[entryOf(fault.Key)]
	if suspects == nil {
		suspects = l.files
	}
	for _, f := range suspects {
		_, depth := f.Find(fault.Key)
		if depth >= 2 && f.mod.Name != "" {
			depth += source.MaxKeyDepth * source.MaxNesting
		}
		if depth >= max(best, 1) {
			culprit, best = f, depth
		}
	}
	l.report(culprit, fault.Key, fault.Message, fault.Warning)
}

// noteSet warns when a file replaces what another mod's file gave.
func (l *loader) noteSet(f file, key string) {
	if before, ok := l.setBy[key]; ok && before.File != f.File {
		line, _ := before.Find(key)
		l.report(f, key, fmt.Sprintf("mod %s sets this too, at %s:%d; %s loads later, and wins",
			before.mod.Name, before.path(), line, f.mod.Name), true)
	}
	l.setBy[key] = f
	// An item that a mod changed is lost as well when another replaces its list.
	if list, ok := listOf(key); ok {
		if _, whole := l.setBy[list]; !whole {
			l.setBy[list] = f
		}
	}
}

// listOf returns the key of the outermost list that a key is inside.
func listOf(key string) (string, bool) {
	parts := strings.Split(key, ".")
	for i := 2; i < len(parts); i++ {
		if strings.Trim(parts[i], "0123456789") == "" {
			return strings.Join(parts[:i], "."), true
		}
	}
	return "", false
}
