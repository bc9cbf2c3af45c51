package present

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"unicode"

	"lodefall/game"
	"lodefall/host"
	"lodefall/saves"
)

// Fault is why a file does not open, in a word, and what to do about it.
type Fault struct{ Name, Advice string }

var faults = map[saves.Fault]Fault{
	saves.Damaged:      {"Damaged", "The file is left as it is, and there is no good copy of it."},
	saves.Newer:        {"Newer version", "The file is untouched. Update Lodefall to open it."},
	saves.Unmigratable: {"Too old", "The file is untouched. The version that wrote it can open it."},
	saves.InUse:        {"In use", "It opens here as soon as the other game has left it."},
	saves.NeedsMod:     {"Needs a mod", "The file is untouched, and opens again when the mod is back."},
}

// FaultOf explains the error of opening a file.
func FaultOf(err error) Fault {
	f := cmp.Or(faults[saves.FaultOf(err)], Fault{"Unreadable", "The file is untouched."})
	if host.Restorable(err) {
		f.Advice = "Restoring goes back one save, and keeps the damaged file."
	}
	return f
}

// SlotStatus says where a slot would resume.
func SlotStatus(slot host.Slot) Span {
	switch {
	case slot.Over:
		return Danger.Span("Game Over")
	case slot.Diving:
		return PortalTone.Span(fmt.Sprintf("%s, floor %d", slot.Level, slot.Floor))
	}
	if slot.Cleared > 0 {
		return Normal.Span(fmt.Sprintf("At camp, %d cleared", slot.Cleared))
	}
	return Normal.Span("At camp")
}

// What the two kinds of slot mean.
const (
	AboutStandard = "A death costs the haul, and you dive again."
	AboutIronclad = "A death costs a life too. The last ends it for good."
)

// AboutProfile is said of a profile that could not be read.
const AboutProfile = "The profile holds settings, achievements and statistics. Your slots play without it. Whatever you choose, its file is kept."

// Restore asks whether to use the previous copy of a slot that gave this error.
func Restore(err error) Question {
	return Question{"Damaged Save", err.Error() + ".\n\n" + FaultOf(err).Advice, "Not now", "Use the previous copy"}
}

// OpenRestored opens the previous copy of a slot.
func OpenRestored(h *host.Host, name string) error {
	if err := h.Restore(name); err != nil {
		return err
	}
	return h.Open(name)
}

// AddMods asks whether a slot is to have the mods that it lacks.
func AddMods(h *host.Host, slot string, mods []string) Question {
	text := slot + " is played without " + strings.Join(mods, ", ") + ".\n\n" + h.AddModsWarning(slot, mods) + " To try a mod, start a new slot."
	return Question{"Add " + Count(len(mods), "Mod") + " to This Slot?", text, "Not now", "Add for good"}
}

// DeleteSlot asks whether to delete a slot.
func DeleteSlot(slot host.Slot) Question {
	with := "its skills, its stash and a bank of $ " + Thousands(slot.Bank)
	if slot.Err != nil {
		with = "whatever it holds"
	}
	return Question{"Delete This Slot?", slot.Name + " goes for good, with " + with + ". Your history and achievements stay.", "Keep it", "Delete it"}
}

// Form is something done to a slot that takes a line of text.
type Form struct {
	Title, Text string
	// Typed is there to be edited. Default is the answer while nothing is typed.
	Typed, Default string
	// Limit is in characters.
	Limit int
	// Do takes the answer, and returns the slot's name and what to say.
	Do func(answer string) (slot string, news Text, err error)
}

const maxPath = 1024

// RenameSlot asks for a slot's new name.
func RenameSlot(h *host.Host, from string) Form {
	return Form{
		Title: "Rename", Text: "A new name for " + from + ".", Typed: from, Limit: game.LongestName,
		Do: func(to string) (string, Text, error) { return to, nil, h.Rename(from, to) },
	}
}

// ExportSlot asks for the file to write a slot to.
func ExportSlot(h *host.Host, name string) Form {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return Form{
		Title: "Export", Text: "Write " + name + " to a new file, to keep or to take to another machine.", Limit: maxPath,
		Default: strings.Join(append([]string{"lodefall"}, words...), "-") + ".json", // letters and digits alone, so never a path
		Do: func(path string) (string, Text, error) {
			shown := path
			if dir, err := filepath.Abs("."); err == nil && filepath.Base(path) == path {
				shown = filepath.Join(dir, path)
			}
			return name, Text{Good.Span("Exported to "), Normal.Span(shown)}, h.Export(name, path)
		},
	}
}

// ImportSlot asks for the file to make a slot from.
func ImportSlot(h *host.Host) Form {
	return Form{
		Title: "Import", Text: "Type or paste the path of an exported file. It becomes a new slot, and replaces none.", Limit: maxPath,
		Do: func(path string) (string, Text, error) {
			name, err := h.Import(path)
			return name, Text{Good.Span("Imported as "), Normal.Span(name + ".")}, err
		},
	}
}

// Unsaved asks whether to quit or leave, as the verb says, if err is of moves that are not saved.
func Unsaved(err error, verb string) (q Question, ok bool) {
	unsaved, ok := errors.AsType[*host.UnsavedError](err)
	if ok {
		q = Question{"Your Last Moves Are Not Saved", unsaved.Cause.Error() + ".\n\nStay, and they are saved as soon as they can be.", "Stay", verb + " and lose them"}
	}
	return q, ok
}
