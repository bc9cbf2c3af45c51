package content_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"lodefall/content/internal/source"
)

// files makes so many files, each of a text for its number.
func files(n int, text func(i int) string) (pairs []string) {
	for i := range n {
		pairs = append(pairs, fmt.Sprintf("%d.toml", i), text(i))
	}
	return pairs
}

// absurd returns mods that are within the limits on size, each with part of its refusal.
func absurd() map[string]func() (pairs []string, want string) {
	const words, tooMany = source.MaxWords - 100, "keys and values"
	list := func(item string, n int) string { return "[" + strings.Repeat(item+",", n) + "]" }
	deep := "[" + strings.Repeat("aaaaaaaaaa.", 21) + "a]\n"
	var ring strings.Builder
	for i := range 9000 {
		fmt.Fprintf(&ring, "pressure.p%d.includes='p%d'\n", i, (i+1)%9000)
	}
	same := func(n int, text, want string) func() ([]string, string) {
		return func() ([]string, string) { return files(n, func(int) string { return text }), want }
	}
	return map[string]func() ([]string, string){
		"long lists":               same(8, "a = "+list("1", 500000), tooMany),
		"lists of tables":          same(8, "a = "+list("{}", 330000), tooMany),
		"many keys":                same(8, numbered("k%d=1\n", 100000), tooMany),
		"many tables":              same(8, numbered("[t%d]\n", 100000), tooMany),
		"tables at the limit":      same(1, "card.strike.effects = "+list(list("{}", 1000), words/1001), "expected a table"),
		"keys at the limit":        same(2, "[card.strike]\n"+numbered("k%d=1\n", words/4), "stopped after"),
		"deep keys":                same(2, deep+numbered("k%d=1\n", words/4), tooMany),
		"deep keys at the limit":   same(2, deep+numbered("k%d=1\n", words/22), "unknown key"),
		"deep tables":              same(1, deep+"a = "+list("{a={}}", words/3), tooMany),
		"deep tables at the limit": same(1, deep+"a = "+list("{a={}}", words/32), "unknown key"),
		"dotted keys":              same(2, numbered("k%d"+strings.Repeat(".a", 23)+"=1\n", words/150), "stopped after"),
		"places":                   same(2, "[card.strike.effects]\n"+numbered("9%d=1\n", words/4), "stopped after"),
		"many files":               same(1990, "card.strike.cost = 'x'", "stopped after"),
		"many broken files":        same(1990, "[card", "not TOML"),
		"huge maps":                same(8, "map.m.rows = '''"+strings.Repeat(".\n", 500000)+"'''", "longer than the limit"),
		"a huge word":              same(8, "a = "+strings.Repeat("x", 1000000), "longer than the limit"),
		"a huge broken string":     same(8, "a = \"\"\""+strings.Repeat("\n", 1000000), "longer than the limit"),
		"many lines":               same(8, strings.Repeat("\n", 1000000)+"?", "not TOML"),
		"many clashes":             same(1, "[kit.surveyor]\ndeck=[]\n"+numbered("deck.%d=1\n", words/4), "given both"),
		"many maps": func() ([]string, string) {
			return files(8, func(i int) string {
				return numbered(fmt.Sprint("map.m", i, "_%d={ground='x',rows='", strings.Repeat("?", 700), "'}\n"), 1200)
			}), "rows"
		},
		"unknown ids": func() ([]string, string) {
			return files(100, func(i int) string {
				return fmt.Sprint("floor.f", i, "={type='event',events=[", numbered(fmt.Sprint("'e", i, "_%d',"), 2000), "]}")
			}), "limit of 10000 entries"
		},
		"a ring of pressures": same(1, ring.String(), "leads back"),
		"empty cards":         same(1, "[card]\n"+numbered(strings.Repeat("x", 27)+"%d={}\n", 9999), `"effects" is missing`),
		"a manifest of keys": func() ([]string, string) {
			return []string{"mod.toml", "name='m'\nversion='1'\n" + numbered("k%d=1\n", 100000)}, "unknown key"
		},
		"a manifest of needs": func() ([]string, string) {
			return []string{"mod.toml", "name='m'\nversion='1'\nneeds=" + list("'x'", 200000)}, "longer than the limit"
		},
	}
}

func TestAnAbsurdModIsRefusedInLittleMemory(t *testing.T) {
	const most = 200 << 20 // all that is ever allocated, which bounds the time too
	for name, mod := range absurd() {
		pairs, want := mod()
		dir := writeMod(t, "m", "", pairs...)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		refusal := check(t, dir).Problems.Errors().Error()
		runtime.ReadMemStats(&after)
		used := after.TotalAlloc - before.TotalAlloc
		if used > most || len(refusal) > 1<<20 || !strings.Contains(refusal, want) {
			t.Errorf("%s: %d MiB, and a refusal of %d bytes, want %q: %.300s", name, used>>20, len(refusal), want, refusal)
		}
	}
}
