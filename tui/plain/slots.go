package plain

import (
	"cmp"

	"lodefall/host"
	"lodefall/tui/internal/present"
)

const noFiles = "a server reads and writes no files of yours"

func (s *session) slots() {
	slots, err := s.host.Slots()
	s.failed(err)
	m := menu{question: "Which slot?"}
	for _, slot := range slots {
		m.offer(choice{label: slot.Name, detail: s.summary(slot), do: func() { s.manage(slot) }})
	}
	m.offer(
		choice{label: "Standard", detail: "A new slot. " + present.AboutStandard, do: func() { s.create(false) }},
		choice{label: "Ironclad", detail: "A new slot. " + present.AboutIronclad, do: func() { s.create(true) }},
		s.form(present.ImportSlot(s.host)).needs(!s.host.Remote(), noFiles),
	)
	s.ask(m)
}

func (s *session) summary(slot host.Slot) string {
	if slot.Err != nil {
		return present.Sentences(slot.Err.Error(), present.FaultOf(slot.Err).Advice)
	}
	return list(line(present.SlotMode(slot.Ironclad, slot.Lives)...), line(present.Gold(slot.Bank)), present.Count(slot.Runs, "run"),
		line(present.SlotStatus(slot)), "played "+present.Ago(s.host.Now(), slot.Played))
}

func (s *session) create(ironclad bool) {
	s.say(s.host.NewSlotMods())
	if name, ok := s.text("Type its name."); ok {
		s.enter(s.host.Create(name, ironclad))
	}
}

// form returns a choice that asks a form's question. What it says is a name or a path, and so is left as it is.
func (s *session) form(f present.Form) choice {
	return choice{label: f.Title, do: func() {
		if answer, ok := s.text(f.Text + textIf(f.Default != "", " Type its path, such as %s.", f.Default)); ok {
			if name, news, err := f.Do(answer); !s.failed(err) {
				s.say(cmp.Or(news.String(), "It is called "+name+"."))
			}
		}
	}}
}

func (s *session) manage(slot host.Slot) {
	m, name := menu{question: slot.Name + ".", brief: true}, slot.Name
	m.add("Open", func() { s.resume(name) })
	m.offer(s.form(present.RenameSlot(s.host, name)), s.form(present.ExportSlot(s.host, name)).needs(!s.host.Remote(), noFiles))
	m.add("Delete", func() {
		s.confirmWith(present.DeleteSlot(slot), func() { s.say(textIf(!s.failed(s.host.Delete(name)), "Deleted %s.", name)) })
	})
	if len(slot.Lacks) > 0 {
		m.add("Add mod", func() {
			s.confirmWith(present.AddMods(s.host, name, slot.Lacks), func() { s.enter(s.host.AddMods(name)) })
		})
	}
	s.ask(m)
}
