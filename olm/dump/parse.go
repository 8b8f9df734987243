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
	"github.com/olmwave/olmwave/olm/yamljson"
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

// parser is one worker, with the buffers that it uses again.
type parser struct{ json, packed []byte }

func (p *parser) parse(in piece) {
	data := in.text
	if in.text[0] == '{' {
		in.ending = notLast // Its closing brace shows it to be whole.
	}
	if !in.json {
		var ok bool
		if p.json, ok = yamljson.Transcode(p.json[:0], in.text); ok {
			data = p.json
		} else if data = convert(in); data == nil {
			return
		}
	}
	if err := p.visit(in, data, 0); err != nil {
		in.file.fail(in.line, err.Error())
	}
}

// convert reads YAML of any style. It returns nil for a piece that has a fault, or has to wait for its anchors.
func convert(in piece) []byte {
	if in.text[0] == '{' && jsontext.Value(in.text).IsValid(olm.Lenient) {
		return in.text // YAML lacks some of JSON's escapes.
	}
	data, err := yamljson.Convert(in.text)
	if in.list != nil && !in.envelope && !in.joined {
		borrows := err != nil && strings.Contains(err.Message, "unknown anchor")
		if borrows || err == nil && bytes.IndexByte(in.text, '&') >= 0 {
			in.list.link(in, borrows)
			return data
		}
	}
	if err != nil {
		// A fault at the very end is reported on the line after it.
		in.file.fail(in.line+min(err.Line, bytes.Count(in.text, newline))-1, err.Message)
	}
	return data
}

func (p *parser) visit(in piece, data jsontext.Value, depth int) error {
	switch kind := data.Kind(); {
	case kind == 'n':
		return nil
	case kind == '[' && depth < maxNesting:
		return p.visitEach(in, data, depth+1)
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
		if in.envelope, in.ending = false, notLast; items == '[' {
			return p.visit(in, h.Items, depth)
		}
	case h.Kind == "" && h.ServerVersion.GitVersion != "":
		in.file.mu.Lock()
		defer in.file.mu.Unlock()
		in.file.serverVersion = h.ServerVersion.GitVersion
	case string(data) != "{}":
		p.keep(in, data, &h)
	}
	return nil
}

func (p *parser) visitEach(in piece, array []byte, depth int) error {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(array), olm.Lenient)
	_, err := decoder.ReadToken()
	for err == nil && decoder.PeekKind() != ']' {
		var item jsontext.Value
		if item, err = decoder.ReadValue(); err == nil {
			err = p.visit(in, item, depth)
		}
	}
	return err
}

func (p *parser) keep(in piece, data []byte, h *header) {
	o := &object{
		file: in.file, line: in.line, list: in.list, ending: in.ending,
		kind:      schema.FromAPIVersionAndKind(h.APIVersion, h.Kind),
		namespace: h.Metadata.Namespace, name: h.Metadata.Name, resourceVersion: h.Metadata.ResourceVersion, labels: h.Metadata.Labels,
	}
	// Copies are most of a large dump. They show that it has CSVs, and nothing else.
	if !o.labels.Has(v1alpha1.CopiedLabelKey) || cmp.Or(h.Kind, v1alpha1.ClusterServiceVersionKind) != v1alpha1.ClusterServiceVersionKind {
		p.packed = s2.Encode(p.packed[:cap(p.packed)], data)
		o.packed = bytes.Clone(p.packed)
	}
	in.file.mu.Lock()
	defer in.file.mu.Unlock()
	in.file.objects = append(in.file.objects, o)
}
