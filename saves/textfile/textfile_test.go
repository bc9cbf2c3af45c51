package textfile

import (
	"fmt"
	"testing"
)

func TestTheMarkAloneTellsTheEncoding(t *testing.T) {
	for data, want := range map[string]string{
		"":                 "",
		"Z":                "Z",
		"Zoë":              "Zoë",
		"\ufeffZoë":        "Zoë",
		"\xff\xfe\x16\x4e": "世",
		"\xfe\xff\x4e\x16": "世",
	} {
		if got := FromUTF16([]byte(data)); string(got) != want || Check(got) != nil {
			t.Errorf("%q gives %q and %v, want %q", data, got, Check(got), want)
		}
	}
}

func TestWhatIsNotTextIsToldHowToBeSaved(t *testing.T) {
	for data, line := range map[string]int{
		"name\nZo\xeb":                  2, // Windows-1252
		"\ufeffname\nZo\xeb":            2,
		"Z\x00o\x00":                    1, // UTF-16 without its mark
		"\x00Z\x00o":                    1,
		"\xff\xfe\x00\x00Z\x00\x00\x00": 1, // UTF-32
	} {
		want := fmt.Sprintf("line %d is not UTF-8 text: save the file as UTF-8", line)
		if err := Check(FromUTF16([]byte(data))); err == nil || err.Error() != want {
			t.Errorf("%q: %v, want %s", data, err, want)
		}
	}
}
