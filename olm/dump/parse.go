package dump

import (
	"bytes"
	"cmp"
	"errors"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/klauspost/compress/s2"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/redact"
	"github.com/olmwave/olmwave/olm/yamldoc"
)

const notAnObject = "expected an object with apiVersion and kind, as kubectl get prints with -o yaml or -o json"

// maxNesting bounds lists within lists, each of which is read anew.
const maxNesting = 8

// header is what is decoded of every object.
type header struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Metadata   struct {
		Namespace       string            `json:"namespace"`
		Name            string            `json:"name"`
		ResourceVersion string            `json:"resourceVersion"`
		Labels          map[string]string `json:"labels"`
	} `json:"metadata"`
	Items jsontext.Value `json:"items"`
	// ServerVersion is in the output of kubectl version.
	ServerVersion struct {
		GitVersion string `json:"gitVersion"`
	} `json:"serverVersion"`
}

// isCopy reports whether the object is a copied CSV. Those are most of a large dump, and show only that it has CSVs.
func (h *header) isCopy() bool {
	_, copied := h.Metadata.Labels[v1alpha1.CopiedLabelKey]
	return copied && cmp.Or(h.Kind, v1alpha1.ClusterServiceVersionKind) == v1alpha1.ClusterServiceVersionKind
}

func (in piece) parse() {
	data := in.text
	if in.text[0] == '{' {
		in.ending = notLast // Its closing brace shows it to be whole.
		// Even between YAML documents it may be JSON, some of whose escapes YAML lacks.
		in.json = in.json || jsontext.Value(in.text).IsValid(olm.Lenient)
	}
	if !in.json {
		data = in.convert()
		if data == nil {
			return
		}
	}
	if err := in.visit(data, 0); err != nil {
		in.file.fail(in.line, err.Error())
	}
}

// convert returns nil for a piece of YAML that has a fault, or has to wait for its anchors.
func (in piece) convert() []byte {
	anchored := anchor.Match(in.text)
	if head := in.copiedHead(); head != nil && !anchored {
		return head
	}
	data, err := toJSON(in.text)
	if in.list != nil && !in.envelope && !in.joined {
		borrows := err != nil && strings.Contains(err.Error(), "unknown anchor")
		lends := err == nil && anchored
		if borrows || lends {
			in.list.link(in, borrows)
			return data
		}
	}
	if err != nil {
		line, message := redact.YAML(err, in.text)
		if !errors.Is(err, yamldoc.ErrAliases) && !errors.Is(err, errTooManyNodes) {
			message = "not valid YAML: " + message
		}
		// A fault at the very end is reported on the line after it.
		in.file.fail(in.line+min(line, bytes.Count(in.text, newline))-1, message)
	}
	return data
}

// copiedHead returns the start of a copied CSV as JSON, which spares parsing the rest. For anything else it returns nil.
func (in piece) copiedHead() []byte {
	head := beforeSpec(in.text)
	if in.joined || !bytes.Contains(head, []byte(v1alpha1.CopiedLabelKey+":")) {
		return nil
	}
	data, err := toJSON(head)
	if err != nil {
		return nil
	}
	var h header
	if err := json.Unmarshal(bytes.Trim(data, "[]"), &h, olm.Lenient); err != nil {
		return nil
	}
	// The type may come after the spec, and then all has to be parsed.
	if !h.isCopy() || h.Kind == "" || h.APIVersion == "" {
		return nil
	}
	return data
}

func (in piece) visit(data jsontext.Value, depth int) error {
	switch kind := data.Kind(); {
	case kind == 'n':
		return nil
	case kind == '[' && depth < maxNesting:
		return in.visitEach(data, depth+1)
	case kind != '{':
		return errors.New(notAnObject)
	}
	var h header
	if err := json.Unmarshal(data, &h, olm.Lenient); err != nil {
		return explain(err)
	}
	switch items := h.Items.Kind(); {
	case in.envelope || items == '[' || items == 'n':
		if !in.envelope {
			in.list = in.file.newList(in.line)
		}
		in.list.describe(in, &h)
		in.envelope, in.ending = false, notLast
		if items == '[' {
			return in.visit(h.Items, depth)
		}
	case h.Kind == "" && h.ServerVersion.GitVersion != "":
		in.file.mu.Lock()
		defer in.file.mu.Unlock()
		in.file.serverVersion = h.ServerVersion.GitVersion
	case string(data) != "{}":
		in.keep(data, &h)
	}
	return nil
}

func (in piece) visitEach(array []byte, depth int) error {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(array), olm.Lenient)
	_, err := decoder.ReadToken()
	for err == nil && decoder.PeekKind() != ']' {
		var item jsontext.Value
		item, err = decoder.ReadValue()
		if err == nil {
			err = in.visit(item, depth)
		}
	}
	return err
}

func (in piece) keep(data []byte, h *header) {
	o := &object{
		file: in.file, line: in.line, list: in.list, ending: in.ending,
		kind:      schema.FromAPIVersionAndKind(h.APIVersion, h.Kind),
		namespace: h.Metadata.Namespace, name: h.Metadata.Name, resourceVersion: h.Metadata.ResourceVersion, labels: h.Metadata.Labels,
	}
	if !h.isCopy() {
		o.packed = bytes.Clone(s2.Encode(nil, data)) // The clone has no room to spare.
	}
	in.file.mu.Lock()
	defer in.file.mu.Unlock()
	in.file.objects = append(in.file.objects, o)
}
