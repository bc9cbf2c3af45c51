package plain

import (
	"fmt"

	"lodefall/host"
	"lodefall/tui/internal/present"
)

func (s *session) slots() {
	slots, err := s.host.Slots()
	s.failed(err)
	m := menu{question: "Which slot?"}
	for _, slot := range slots {
		m.offer(choice{label: slot.Name, detail: summary(slot), do: func() { s.manage(slot.Name, slot.Lacks) }})
	}
	m.offer(
		choice{label: "Standard", detail: "a new slot, which deaths never end", do: func() { s.create(false) }},
		choice{label: "Ironclad", detail: "a new slot, which ends with its last life", do: func() { s.create(true) }},
		choice{label: "Import a slot from a file", do: s.importSlot},
	)
	s.ask(m)
}

func summary(slot host.Slot) string {
	if slot.Err != nil {
		return slot.Err.Error()
	}
	return list(when(slot.Over, "game over"), when(slot.Ironclad && !slot.Over, "Ironclad with %d of its lives left", slot.Lives),
		fmt.Sprint(slot.Bank, " Gold"), present.Count(slot.Runs, "run"), when(slot.Diving, "on floor %d of %s", slot.Floor, slot.Level),
		"played on "+slot.Played.Local().Format(dateFormat))
}

func (s *session) create(ironclad bool) {
	s.say(s.host.NewSlotMods())
	if name, ok := s.text("Type its name."); ok {
		s.enter(s.host.Create(name, ironclad))
	}
}

func (s *session) importSlot() {
	if path, ok := s.text("Type the file's path."); ok {
		if name, err := s.host.Import(path); !s.failed(err) {
			s.sayf("Imported as %s.", name)
		}
	}
}

func (s *session) manage(name string, lacks []string) {
	m := menu{question: name + ".", brief: true}
	m.add("Open", func() { s.resume(name) })
	m.add("Rename", func() {
		if to, ok := s.text("Type its new name."); ok && !s.failed(s.host.Rename(name, to)) {
			s.sayf("Renamed to %s.", to)
		}
	})
	m.add("Export", func() {
		if path, ok := s.text("Type the path of a new file."); ok && !s.failed(s.host.Export(name, path)) {
			s.sayf("Exported to %s.", path)
		}
	})
	m.add("Delete", func() {
		s.confirm("Delete "+name+" for good?", func() {
			if !s.failed(s.host.Delete(name)) {
				s.say("Deleted.")
			}
		})
	})
	if len(lacks) > 0 {
		m.add("Add mod", func() {
			s.confirm(s.host.AddModsWarning(name, lacks)+" Add?", func() { s.enter(s.host.AddMods(name)) })
		})
	}
	s.ask(m)
}
