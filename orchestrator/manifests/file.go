// Package manifests turns files of Kubernetes objects into members of waves. It loads and lints
// them, and says how a live object departs from its manifest.
package manifests

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests/document"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Placement says where a file stands in the order of waves.
type Placement int

const (
	// Unmanaged is a file without a wave. It is listed, and otherwise left alone.
	Unmanaged Placement = iota
	// InWave is a file whose wave is known. If it is invalid, that is the earliest wave it names.
	InWave
	// Unplaced is an invalid file that could belong to any wave, and so has to hold them all.
	Unplaced
)

// File is one policy: objects that share a wave.
type File struct {
	Name      string
	Placement Placement
	Wave      int32
	// Soak is the longest that the objects ask their wave to soak.
	Soak time.Duration
	// CheckOnly says that the objects are only looked at, never applied.
	CheckOnly bool
	Objects   []*Object
	Problems  []Problem
}

// Problem is something wrong at a line of a file.
type Problem struct {
	File     string          `json:"file"`
	Line     int             `json:"line"`
	Severity status.Severity `json:"severity"`
	Message  string          `json:"message"`
	// Unfilled marks a placeholder without a value, which is no error until the values are known.
	Unfilled bool `json:"-"`
}

func (p Problem) String() string {
	return fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Message)
}

func (f *File) report(severity status.Severity, line int, format string, args ...any) {
	f.Problems = append(f.Problems, Problem{File: f.Name, Line: line, Severity: severity, Message: fmt.Sprintf(format, args...)})
}

// Invalid reports whether the file has an error.
func (f *File) Invalid() bool {
	return slices.ContainsFunc(f.Problems, func(p Problem) bool { return p.Severity == status.Error })
}

// HasManifestExtension reports whether a file's name promises YAML or JSON.
func HasManifestExtension(name string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(path.Ext(name)))
}

// Load reads a file. It never fails: what is wrong is in the file's problems.
func Load(name string, data []byte, set values.Set) *File {
	f := &File{Name: name}
	if base := path.Base(name); base == "kustomization.yaml" || base == "kustomization.yml" {
		return f // it lies among manifests and may quote them, but is none
	}
	documents, faults := document.Read(data, set)
	for _, fault := range faults {
		f.Problems = append(f.Problems, Problem{name, fault.Line, status.Error, fault.Message, fault.Cause == document.Unfilled})
	}
	f.CheckOnly = onlyChecks(documents)
	for _, doc := range documents {
		if object := f.newObject(doc); object != nil {
			f.Objects = append(f.Objects, object)
		}
	}
	f.readWaves(documents)
	f.readSoak(documents)
	if f.Placement == Unmanaged && f.Invalid() {
		f.salvageWave(data, slices.ContainsFunc(faults, func(fault document.Fault) bool { return fault.Cause == document.Unreadable }))
	}
	slices.SortStableFunc(f.Problems, func(a, b Problem) int { return a.Line - b.Line })
	return f
}

func (f *File) readWaves(documents []document.Document) {
	var waveless []document.Document
	firstLine := 0
	for _, doc := range documents {
		value, annotated := child(doc.Content, "metadata", "annotations")[v1alpha1.WaveAnnotation]
		if !annotated {
			waveless = append(waveless, doc)
			continue
		}
		line := doc.LineOf("metadata", "annotations", v1alpha1.WaveAnnotation)
		text, _ := value.(string)
		wave, err := v1alpha1.ParseWave(text)
		switch {
		case err != nil:
			if !doc.Unfilled || !strings.Contains(text, "$") {
				f.report(status.Error, line, "%v", err)
			}
			f.Placement = Unplaced
		case firstLine == 0:
			f.Wave, firstLine = wave, line
		case wave != f.Wave:
			f.report(status.Error, line, "wave %d differs from wave %d at line %d: one file is one policy, so split it", wave, f.Wave, firstLine)
			if wave < f.Wave {
				f.Wave, firstLine = wave, line
			}
		}
	}
	if firstLine == 0 || f.Placement == Unplaced {
		return
	}
	f.Placement = InWave
	for _, doc := range waveless {
		if kind, _ := doc.Content["kind"].(string); kind != MachineConfig && kind != "" {
			f.report(status.Warning, doc.Line, "%s has no wave annotation and takes the file's wave, %d", kind, f.Wave)
		}
	}
}

func (f *File) readSoak(documents []document.Document) {
	for _, doc := range documents {
		if text, ok := child(doc.Content, "metadata", "annotations")[v1alpha1.SoakAnnotation].(string); ok && !doc.Unfilled {
			soak, err := v1alpha1.ParseSoak(text)
			if err != nil {
				f.report(status.Error, doc.LineOf("metadata", "annotations", v1alpha1.SoakAnnotation), "%v", err)
			}
			f.Soak = max(f.Soak, soak)
		}
	}
}

var waveInText = regexp.MustCompile(`(?m)^[^#\n]*?` + regexp.QuoteMeta(v1alpha1.WaveAnnotation) + `["']?\s*:\s*["']?([^\s"',}]*)`)

// salvageWave places a file whose objects could not be read, so that it does not drop out of the
// order. A file that is not YAML by name and mentions no wave, such as a README, stays unmanaged.
func (f *File) salvageWave(data []byte, unreadable bool) {
	if len(data) > document.MaxBytes {
		data = nil
	}
	for _, match := range waveInText.FindAllSubmatch(data, -1) {
		wave, err := v1alpha1.ParseWave(string(match[1]))
		if err != nil {
			f.Placement = Unplaced
			return
		}
		if f.Placement != InWave || wave < f.Wave {
			f.Placement, f.Wave = InWave, wave
		}
	}
	if f.Placement == Unmanaged && unreadable && HasManifestExtension(f.Name) {
		f.Placement = Unplaced
	}
}

// child returns the map at path, or nil.
func child(fields map[string]any, path ...string) map[string]any {
	for _, name := range path {
		fields, _ = fields[name].(map[string]any)
	}
	return fields
}
