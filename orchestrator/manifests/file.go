// Package manifests turns files of Kubernetes objects into members of waves. It loads and lints
// them, and says how a live object departs from its manifest.
package manifests

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests/document"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Placement says where a file stands in the order of waves.
type Placement int

const (
	// Unmanaged is a file without a wave. It is listed, and otherwise left alone.
	Unmanaged Placement = iota
	// InWave is a file whose waves are known. If it is invalid, it holds the earliest.
	InWave
	// Unplaced is an invalid file that could belong to any wave, and so has to hold them all.
	Unplaced
)

// File is objects and policies, in one wave or several.
type File struct {
	Name      string
	Placement Placement
	// Wave is the earliest that the file names.
	Wave int32
	// Soaks has an entry for each of its waves: the longest that a document asks that wave to soak.
	Soaks map[int32]time.Duration
	// Objects include those of the Policies, as far as they can be told without a cluster.
	Objects  []*Object
	Policies []*Policy
	// Disabled and Waveless are the policies that are not run, and neither are the Approvers of InstallPlans.
	Disabled, Waveless, Approvers []policy.Ref
	Problems                      []Problem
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

// Long is String with the severity, as a compiler prints it. A problem may be about no one file.
func (p Problem) Long() string {
	if p.File == "" {
		return fmt.Sprintf("%s: %s", p.Severity, p.Message)
	}
	return fmt.Sprintf("%s:%d: %s: %s", p.File, p.Line, p.Severity, p.Message)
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

// IsKustomization reports whether a file is one that lies among manifests and may quote them, but is none.
func IsKustomization(name string) bool {
	return slices.Contains([]string{"kustomization.yaml", "kustomization.yml"}, path.Base(name))
}

// FindGenerator returns the problem with a file that is the input of a policy generator, or nil.
func FindGenerator(name string, documents []document.Document) *Problem {
	for _, doc := range documents {
		if kind := doc.Content["kind"]; kind == "PolicyGenerator" || kind == "PolicyGenTemplate" {
			return &Problem{File: name, Line: doc.Line, Severity: status.Error, Message: fmt.Sprintf(
				"a %s has to be rendered first: kustomize build --enable-alpha-plugins site/ | olmwave import - --into olmwave-site.yaml", kind)}
		}
	}
	return nil
}

// Load reads a file. It never fails: what is wrong is in the file's problems.
func Load(name string, data []byte, set values.Set) *File {
	f := &File{Name: name, Soaks: map[int32]time.Duration{}}
	if IsKustomization(name) {
		return f
	}
	documents, faults := document.Read(data, set)
	if generator := FindGenerator(name, documents); generator != nil {
		f.Placement, f.Problems = Unplaced, []Problem{*generator}
		return f
	}
	for _, fault := range faults {
		f.Problems = append(f.Problems, Problem{name, fault.Line, status.Error, fault.Message, fault.Cause == document.Unfilled})
	}
	waves := f.readWaves(documents)
	for _, wave := range slices.Sorted(maps.Keys(waves)) {
		f.addWave(wave, waves[wave])
	}
	if f.Placement == Unmanaged && f.Invalid() {
		f.salvageWave(data, slices.ContainsFunc(faults, func(fault document.Fault) bool { return fault.Cause == document.Unreadable }))
	}
	slices.SortStableFunc(f.Problems, func(a, b Problem) int { return a.Line - b.Line })
	return f
}

func (f *File) addWave(wave int32, documents []document.Document) {
	checkOnly := onlyChecks(slices.DeleteFunc(slices.Clone(documents), func(doc document.Document) bool { return doc.Policy }))
	for _, doc := range documents {
		disabled := len(f.Disabled)
		if doc.Policy {
			f.loadPolicy(doc, wave)
		} else {
			f.addObject(doc, wave, checkOnly)
		}
		if len(f.Disabled) == disabled {
			f.Soaks[wave] = max(f.Soaks[wave], f.readSoak(doc))
		}
	}
}

// readWaves places the file, and returns its documents by wave.
func (f *File) readWaves(documents []document.Document) map[int32][]document.Document {
	waves := map[int32][]document.Document{}
	var waveless []document.Document
	for _, doc := range documents {
		value, annotated := child(doc.Content, "metadata", "annotations")[v1alpha1.WaveAnnotation]
		text, _ := value.(string)
		switch wave, err := v1alpha1.ParseWave(text); {
		case err == nil:
			waves[wave] = append(waves[wave], doc)
		case annotated:
			if !doc.Unfilled || !strings.Contains(text, "$") {
				f.report(status.Error, doc.LineOf("metadata", "annotations", v1alpha1.WaveAnnotation), "%v", err)
			}
			f.Placement, waveless = Unplaced, append(waveless, doc)
		case misspeltWave(doc.Content) != "":
			f.report(status.Error, doc.LineOf("metadata"), "%s gives no wave; that is the annotation %s", misspeltWave(doc.Content), v1alpha1.WaveAnnotation)
			f.Placement, waveless = Unplaced, append(waveless, doc)
		case doc.Policy:
			f.Waveless = append(f.Waveless, refOf(doc.Content))
			f.report(status.Warning, doc.Line, "%s has no wave, so it is not run; annotate it with %s, or import it with a ClusterGroupUpgrade that lists it",
				refOf(doc.Content), v1alpha1.WaveAnnotation)
		case !policy.IsPlacement(doc.Content):
			waveless = append(waveless, doc)
		}
	}
	if len(waves) > 0 {
		f.Wave = slices.Min(slices.Collect(maps.Keys(waves)))
		if f.Placement != Unplaced {
			f.Placement = InWave
			f.reportWaveless(waveless, len(waves))
		}
	}
	if len(waveless) > 0 {
		waves[f.Wave] = append(waves[f.Wave], waveless...)
		slices.SortStableFunc(waves[f.Wave], func(a, b document.Document) int { return a.Line - b.Line })
	}
	return waves
}

// misspeltWave names an annotation or a label that is evidently meant to give an object its wave, or returns nothing.
func misspeltWave(content map[string]any) string {
	for _, kind := range []string{"annotation", "label"} {
		entries := child(content, "metadata", kind+"s")
		for _, key := range slices.Sorted(maps.Keys(entries)) {
			_, err := v1alpha1.ParseWave(fmt.Sprint(entries[key]))
			if err == nil && likeWave.MatchString(key) {
				return fmt.Sprintf("the %s %q", kind, key)
			}
		}
	}
	return ""
}

var likeWave = regexp.MustCompile(`(?i)ztp.?deploy|^ran\.openshift\.io/.*wave`)

func (f *File) reportWaveless(documents []document.Document, waves int) {
	for _, doc := range documents {
		switch kind, _ := doc.Content["kind"].(string); {
		case kind == "":
		case waves > 1:
			f.report(status.Error, doc.Line, "%s has no wave, and the file has several; annotate it with %s", kind, v1alpha1.WaveAnnotation)
		case kind != MachineConfig:
			f.report(status.Warning, doc.Line, "%s has no wave annotation and takes the file's wave, %d", kind, f.Wave)
		}
	}
}

func (f *File) readSoak(doc document.Document) time.Duration {
	text, annotated := child(doc.Content, "metadata", "annotations")[v1alpha1.SoakAnnotation].(string)
	if !annotated || doc.Unfilled {
		return 0
	}
	soak, err := v1alpha1.ParseSoak(text)
	if err != nil {
		f.report(status.Error, doc.LineOf("metadata", "annotations", v1alpha1.SoakAnnotation), "%v", err)
	}
	return soak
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
