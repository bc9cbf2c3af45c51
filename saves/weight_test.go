package saves

import (
	"bytes"
	"fmt"
	"runtime"
	"strings"
	"testing"
)

func allocated(do func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	do()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func listOf(item string, n int) string { return "[" + strings.Repeat(item+",", n-1) + item + "]" }

func mapOf(value string, n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, `"k%x":%s,`, i, value)
	}
	return "{" + strings.TrimSuffix(text.String(), ",") + "}"
}

// refusedCheaply checks all that is allocated, which the peak cannot pass.
func refusedCheaply(t *testing.T, name string, read func() error) {
	t.Helper()
	const most = 192 << 20
	var err error
	if used := allocated(func() { err = read() }); FaultOf(err) != Damaged || used > most {
		t.Errorf("%s: %d MiB, and %v", name, used>>20, err)
	}
}

func TestAnAbsurdDocumentIsRefusedCheaply(t *testing.T) {
	const short = 9999
	for name, c := range map[string]struct{ file, body string }{
		"one long list":    {dailyFile, `"tapes":[{"steps":` + listOf("{}", 2_700_000) + "}]"},
		"many short lists": {dailyFile, `"tapes":` + listOf(`{"steps":`+listOf("{}", short)+"}", 250)},
		"numbers":          {dailyFile, `"tapes":` + listOf(`{"steps":`+listOf("0", short)+"}", 400)},
		"keys in disguise": {dailyFile, `"tapes":` + listOf(`{"ST\u0045PS":`+listOf("0", short)+"}", 12)},
		"large and empty":  {dailyFile, `"tapes":` + listOf(`{"steps":`+listOf(`{"view":{"run":{}}}`, short)+"}", 6)},
		"maps to migrate":  {dailyFile, `"x":` + listOf(listOf(`{"n":0}`, short), 100)},
		"battles":          {dailyFile, `"run":` + listOf(`{"battle":`+listOf("{}", short)+"}", 2)},
		"named entries":    {dailyFile, `"tapes":` + listOf(`{"steps":[{"start":{"trail":`+listOf(`{"encounter":"","event":"","shop":""}`, short)+"}}]}", 18)},
		"depth":            {dailyFile, `"run":` + strings.Repeat("[", 9000) + strings.Repeat("]", 9000)},
		"a map":            {profileFile, `"best_times":` + mapOf("{}", 600_000)},
		"a map of lists":   {profileFile, `"met":` + mapOf(listOf(`""`, short), 250)},
		"runs":             {historyFile, `"runs":` + listOf("{}", 2_700_000)},
	} {
		for version := 1; version <= current.version; version++ {
			s := inMemory()
			text := fmt.Appendf(nil, `{"version":%d,%s}`, version, c.body)
			if must(t, s.Files.Write(c.file, text)); len(text) > maxDocument {
				t.Errorf("%s is over the limit of size", name)
			}
			refusedCheaply(t, name, func() (err error) {
				switch c.file {
				case dailyFile:
					_, err = s.Daily().Load()
				case profileFile:
					_, err = s.Profile().Load()
				default:
					_, err = s.Ghosts().History(1)
				}
				return err
			})
		}
	}
}

func TestAnAbsurdRecordingIsRefusedCheaply(t *testing.T) {
	line := `{"version":1,"steps":` + listOf("{}", 5000) + "}\n"
	spaces := appendFrame(nil, bytes.Repeat([]byte(" "), 1<<20))
	for name, data := range map[string][]byte{
		"60 MB of steps": []byte(strings.Repeat(line, 4000)),
		"15 MB of steps": []byte(strings.Repeat(line, 1000)),
		"compressed":     appendFrame(nil, []byte(strings.Repeat(line, 1000))),
		"empty lines":    []byte(strings.Repeat(`{ "version":1}`, 1_000_000)),
		"torn lines":     []byte(strings.Repeat(`{"version":`, 1_000_000)),
		"one string":     []byte(`{"version":1,"steps":[{"console":"` + strings.Repeat("x", 20<<20) + `"}]}`),
		"control codes":  []byte(strings.Repeat(`{"version":1,"steps":[{"console":"`+strings.Repeat("\x7f", 1<<20)+`"}]}`, 30)),
		"a bomb":         bytes.Repeat(spaces, 1000),
		"cut short":      pack([]byte(line))[:20],
	} {
		s := inMemory()
		must(t, s.Files.Write("run", data))
		refusedCheaply(t, name, func() error {
			_, err := s.steps("run")
			return err
		})
	}
}
