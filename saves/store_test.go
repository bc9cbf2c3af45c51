package saves

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"lodefall/game"
	"lodefall/game/snapshot"
	"lodefall/game/storetest"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func onDisk(tb testing.TB) *Store {
	return &Store{Files: Folder(filepath.Join(tb.TempDir(), "not made yet"))}
}

func inMemory() *Store { return &Store{Files: new(Memory)} }

func slotOf(tb testing.TB, s *Store, name string) *Slot {
	tb.Helper()
	slot, err := s.Slot(name)
	must(tb, err)
	return slot
}

// saved returns a slot that has been saved with each of some banks in turn.
func saved(t *testing.T, s *Store, name string, banks ...int) *Slot {
	t.Helper()
	slot := slotOf(t, s, name)
	for _, bank := range banks {
		p := snapshot.Playthrough{ID: "one", Seed: "seed"}
		p.Name, p.Bank = name, p.Bank.Plus(bank)
		must(t, slot.Save(p))
	}
	return slot
}

func text(t *testing.T, s *Store, file string) string {
	t.Helper()
	data, err := s.read(file, maxDocument)
	must(t, err)
	return string(data)
}

func TestTheContractOfThePorts(t *testing.T) {
	for name, open := range map[string]func(testing.TB) *Store{"on disk": onDisk, "in memory": func(testing.TB) *Store { return inMemory() }} {
		t.Run(name, func(t *testing.T) {
			storetest.Run(t, func(t *testing.T) game.Stores {
				s := open(t)
				return game.Stores{Playthrough: slotOf(t, s, "slot"), Profile: s.Profile(), Ghosts: s.Ghosts()}
			})
		})
	}
}

func TestFilesBeginWithTheirVersionAndKeepThePreviousCopy(t *testing.T) {
	s := onDisk(t)
	slot := saved(t, s, "main", 1, 2, 3)
	must(t, s.Profile().Update(func(p snapshot.Profile) (snapshot.Profile, error) { return p, nil }))
	for _, file := range []string{"playthrough_main.json", "playthrough_main.json.bak", "profile.json"} {
		if got := text(t, s, file); !strings.HasPrefix(got, fmt.Sprintf(`{"version":%d,`, current.version)) {
			t.Errorf("%s begins %.20q", file, got)
		}
	}
	if previous, err := slot.Previous(); err != nil || previous.Bank.Int() != 2 {
		t.Errorf("the previous copy has %d Gold (%v), want 2", previous.Bank.Int(), err)
	}
}

func TestEachFaultHasItsOwnMessageAndLeavesTheFile(t *testing.T) {
	const file = "playthrough_main.json"
	for _, c := range []struct {
		data  string
		fault Fault
		says  string
	}{
		{"", Damaged, "is damaged: it is empty; the previous good copy"},
		{`{"version":1,"id":"on`, Damaged, "cut short"},
		{"hello", Damaged, "not JSON"},
		{"\x00\x00\x00\x00", Damaged, "it is empty"},
		{"{\"version\":1,\n\"name\":\"Zo\xeb\"}", Damaged, "line 2 is not UTF-8 text: save the file as UTF-8"},
		{"{\x00}\x00", Damaged, "line 1 is not UTF-8 text"},
		{"[]", Damaged, "not a JSON object"},
		{"null", Damaged, "no version"},
		{`{"version":"1"}`, Damaged, `"version" cannot hold this string`},
		{`{"version":1}`, Damaged, "no playthrough"},
		{`{"version":1,"id":"one","bank":1.5}`, Damaged, `: "bank" cannot hold`},
		{"{\n  \"version\": 1,\n}", Damaged, "line 3, column 1"},
		{`{"version":1,"saved":"today"}`, Damaged, `"today" is not a date`},
		{`{"version":1,"id":"one","bnak":9}`, Damaged, `unknown field "bnak"`},
		{`{"version":1,"id":"one"} {}`, Damaged, "not JSON"},
		{strings.Repeat("[", 1<<20), Damaged, "nested more than 64 deep"},
		{strings.Repeat(" ", maxDocument+1), Damaged, "limit of 8 MiB"},
		{`{"version":99,"id":{"new":"shape"}}`, Newer, "newer version"},
		{`{"version":0,"id":"one"}`, Unmigratable, "cannot be migrated"},
	} {
		s := inMemory()
		slot := saved(t, s, "main", 1, 2)
		saved(t, s, "other", 7)
		must(t, s.Files.Write(file, []byte(c.data)))
		_, err := slot.Load()
		if FaultOf(err) != c.fault || !strings.Contains(err.Error(), c.says) || !strings.Contains(err.Error(), file) {
			t.Errorf("%.30q: %v, want fault %d, saying %q", c.data, err, c.fault, c.says)
		}
		if string(s.Files.(*Memory).files[file]) != c.data {
			t.Errorf("%.30q was changed", c.data)
		}
		if listed, err := s.Slots(); err != nil || len(listed) != 2 || listed[0].Playthrough.Bank.Int() != 7 || FaultOf(listed[1].Err) != c.fault {
			t.Errorf("%.30q: the list is %+v, %v", c.data, listed, err)
		}
	}
	if _, err := slotOf(t, inMemory(), "main").Load(); !errors.Is(err, game.ErrAbsent) || !strings.Contains(err.Error(), "does not exist") {
		t.Errorf("an absent slot: %v", err)
	}
}

func TestASlotSavedAgainByAnEditorOpens(t *testing.T) {
	encoded := func(e encoding.Encoding) func([]byte) []byte {
		return func(data []byte) []byte {
			out, err := e.NewEncoder().Bytes(data)
			must(t, err)
			return out
		}
	}
	for name, edit := range map[string]func([]byte) []byte{
		"byte order mark": encoded(unicode.UTF8BOM),
		"UTF-16":          encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16 BE":       encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"escaped":         func(data []byte) []byte { return bytes.ReplaceAll(data, []byte("ë"), []byte(`\u00eb`)) },
		"sorted, indented, CRLF, Ctrl+Z": func(data []byte) []byte {
			var doc map[string]any
			must(t, json.Unmarshal(data, &doc))
			data, err := json.MarshalIndent(doc, "", "\t")
			must(t, err)
			return append(bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n")), 0x1a)
		},
	} {
		s := inMemory()
		slot := saved(t, s, "Zoë", 5)
		must(t, s.Files.Write(slot.file, edit([]byte(text(t, s, slot.file)))))
		if got, err := slot.Load(); err != nil || got.Name != "Zoë" || got.Bank.Int() != 5 {
			t.Errorf("%s: %q with %d Gold, %v", name, got.Name, got.Bank.Int(), err)
		}
	}
}

func TestNoStoredTextIsAnEscapeCode(t *testing.T) {
	var got string
	must(t, json.Unmarshal(replaceControls([]byte(`"a\u001b[2J\r\u009b`+"\u009b\x7f"+` \\u001b \n\/ \ud83d\ude00 é"`)), &got))
	if want := "a\ufffd[2J\ufffd\ufffd\ufffd\ufffd \\u001b \n/ \U0001F600 é"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestANameIsNeverAPath(t *testing.T) {
	s := onDisk(t)
	names := []string{"main", "Main", "Zoë's run: 2/3?", "../../up", `C:\con`, ".", "..", "潜水", "潜", strings.Repeat("𝔸", 40), "a.json.bak"}
	for bank, name := range names {
		saved(t, s, name, bank)
	}
	listed, err := s.Slots()
	if err != nil || len(listed) != len(names) {
		t.Fatalf("%d slots, %v", len(listed), err)
	}
	for _, l := range listed {
		if want := names[l.Playthrough.Bank.Int()]; l.Name() != want {
			t.Errorf("%q is listed as %q", want, l.Name())
		}
	}
	if beside, _ := os.ReadDir(s.Files.Path("..")); len(beside) != 1 {
		t.Errorf("the folder has neighbours: %v", beside)
	}
	if got, err := slotOf(t, s, " Zoe\u0308's run: 2/3? ").Load(); err != nil || got.Bank.Int() != 2 {
		t.Errorf("the same name, composed otherwise, has %d Gold, %v", got.Bank.Int(), err)
	}
	for _, name := range []string{"", " ", "a\x1b[2J", strings.Repeat("x", 41)} {
		if _, err := s.Slot(name); err == nil {
			t.Errorf("%q is taken as a name", name)
		}
	}
}

func TestAListedNameLeadsToItsFile(t *testing.T) {
	s := inMemory()
	must(t, s.Files.Write(saved(t, s, "Twice Saved", 1, 2).file, nil))
	must(t, s.Files.Write(saved(t, s, "Once Saved", 1).file, nil))
	must(t, s.Files.Link(saved(t, s, "main", 1).file, "playthrough_main (Copy).json"))
	listed, err := s.Slots()
	must(t, err)
	var names []string
	for _, l := range listed {
		names = append(names, l.Name())
		if file := slotOf(t, s, l.Name()).file; file != l.file {
			t.Errorf("%q is in %s, but leads to %s", l.Name(), l.file, file)
		}
	}
	if got := strings.Join(names, "|"); !strings.HasPrefix(got, "main (Copy)|main|Twice Saved|once-saved.") {
		t.Errorf("the names are %s", got)
	}
}

func TestRestoringKeepsEveryDamagedFile(t *testing.T) {
	s := onDisk(t)
	slot := saved(t, s, "main", 1, 2)
	for _, damage := range []string{"first", "second"} {
		must(t, s.Files.Write(slot.file, []byte(damage)))
		previous, err := slot.Previous()
		must(t, err)
		must(t, slot.Restore(previous))
	}
	if got, err := slot.Load(); err != nil || got.Bank.Int() != 1 {
		t.Errorf("restored %d Gold, %v", got.Bank.Int(), err)
	}
	if got := text(t, s, slot.file+".damaged") + text(t, s, slot.file+".damaged-2"); got != "firstsecond" {
		t.Errorf("kept %q", got)
	}
}

func TestASlotHasOneLock(t *testing.T) {
	s := onDisk(t)
	slot := saved(t, s, "main", 1)
	lock, err := slot.Lock()
	must(t, err)
	if _, err := slot.Lock(); FaultOf(err) != InUse || FaultOf(slot.Busy()) != InUse {
		t.Errorf("a second lock: %v", err)
	}
	must(t, slotOf(t, s, "other").Busy())
	must(t, lock.Close())
	must(t, slot.Busy())
}

func TestMigrationsRunInOrder(t *testing.T) {
	third := format{version: 3, migrations: map[int]migration{
		1: func(_ kind, doc map[string]any) error {
			doc["purse"] = doc["gold"]
			delete(doc, "gold")
			return nil
		},
		2: func(k kind, doc map[string]any) error {
			if k != slotKind || doc["purse"] == nil {
				return errors.New("there is no purse")
			}
			doc["runs"] = doc["purse"]
			delete(doc, "purse")
			return nil
		},
	}}
	var doc slotDocument
	const large = 1<<53 + 1
	if _, err := third.decode(fmt.Appendf(nil, `{"version":1,"gold":%d}`, large), &doc); err != nil || doc.Runs != large || doc.Version != 3 {
		t.Errorf("version %d with %d, %v", doc.Version, doc.Runs, err)
	}
	if fault, err := third.decode([]byte(`{"version":2}`), &doc); fault != Unmigratable || err.Error() != "from format 2: there is no purse" {
		t.Errorf("a migration that fails: fault %d, %v", fault, err)
	}
}

func TestEveryOlderFormatHasAMigration(t *testing.T) {
	for version := 1; version < current.version; version++ {
		if current.migrations[version] == nil {
			t.Errorf("nothing migrates format %d", version)
		}
	}
}

func TestADamagedProfileIsNeverOverwritten(t *testing.T) {
	s := inMemory()
	hint := func(p snapshot.Profile) (snapshot.Profile, error) {
		p.Hints = append(p.Hints, fmt.Sprint("hint", len(p.Hints)))
		return p, nil
	}
	must(t, errors.Join(s.Profile().Update(hint), s.Profile().Update(hint)))
	const damage = `{"version":1,"statistics":{"runs":-1}}`
	must(t, s.Files.Write(profileFile, []byte(damage)))
	if err := s.Profile().Update(hint); FaultOf(err) != Damaged || text(t, s, profileFile) != damage {
		t.Errorf("updating it: %v", err)
	}
	must(t, s.Profile().Restore())
	must(t, s.Profile().Reset()) // which leaves a good one alone
	if got, err := s.Profile().Load(); err != nil || len(got.Hints) != 1 || text(t, s, profileFile+damagedSuffix) != damage {
		t.Errorf("restored %+v, %v", got, err)
	}
}

func TestTheLogIsBounded(t *testing.T) {
	s := inMemory()
	for range 20 {
		must(t, s.Log("it broke", strings.Repeat("x", maxLog/4)))
	}
	if got := text(t, s, logFile); len(got) > 2*maxLog || !strings.Contains(got, "it broke") {
		t.Errorf("the log has %d bytes", len(got))
	}
}
