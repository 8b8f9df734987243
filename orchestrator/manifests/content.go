package manifests

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	gojson "encoding/json"
	"errors"
	"fmt"
	"maps"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/olmwave/olmwave/olm/redact"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests/subset"
)

// DigestAnnotation records which content was applied last. It shows that a manifest has lost a
// field, which comparing a subset cannot.
const DigestAnnotation = "olmwave.io/applied"

// serverMetadata is in files saved from a cluster, and describes another life of the object.
var serverMetadata = []string{"uid", "resourceVersion", "generation", "creationTimestamp", "managedFields", "selfLink"}

// DropServerMetadata removes that from an object, and the record of what olmwave applied.
func DropServerMetadata(object map[string]any) {
	for _, name := range serverMetadata {
		delete(child(object, "metadata"), name)
	}
	delete(child(object, "metadata", "annotations"), DigestAnnotation)
}

// Content is an object without its status, ready to be applied and compared.
type Content struct {
	body map[string]any
	// wanted is body as the API server would store it, without identity and wave.
	wanted any
	digest string
	// literal makes every difference drift, whoever owns the field.
	literal bool
	// partial says that wanted is only some of body, so that another digest is no drift.
	partial bool
}

// newContent returns a usable Content even with an error, so that linting can go on.
func newContent(kind schema.GroupVersionKind, written map[string]any) (*Content, error) {
	body := runtime.DeepCopyJSON(written)
	delete(body, "status")
	DropServerMetadata(body)
	c := &Content{body: body}
	if kind.GroupKind() == secretKind {
		if err := foldStringData(body); err != nil {
			return c, err
		}
	}
	stored, err := asStored(kind, body)
	if err != nil {
		return c, err
	}
	dropNulls(body, stored)
	encoded, err := json.Marshal(body)
	digest := sha256.Sum256(encoded)
	c.digest = hex.EncodeToString(digest[:16])
	c.wanted = compared(body)
	if stored != nil {
		c.wanted = normalised(c.wanted, stored)
	}
	return c, err
}

// Body returns a copy of the object to apply.
func (c *Content) Body() map[string]any {
	body := runtime.DeepCopyJSON(c.body)
	setField(body, c.digest, []string{"metadata", "annotations", DigestAnnotation})
	return body
}

// compared leaves out what found the live object in the first place, and the wave, which
// is an instruction to olmwave and no part of the cluster's configuration.
func compared(body map[string]any) map[string]any {
	fields := without(body, "apiVersion", "kind", "metadata")
	metadata := without(child(body, "metadata"), "name", "namespace", "annotations")
	if annotations := without(child(body, "metadata", "annotations"), v1alpha1.WaveAnnotation, v1alpha1.SoakAnnotation); len(annotations) > 0 {
		metadata["annotations"] = annotations
	}
	if len(metadata) > 0 {
		fields["metadata"] = metadata
	}
	return fields
}

func without(fields map[string]any, names ...string) map[string]any {
	rest := make(map[string]any, len(fields))
	maps.Copy(rest, fields)
	for _, name := range names {
		delete(rest, name)
	}
	return rest
}

// foldStringData does what the API server would. Applied as it is, stringData is
// never read back, and owning it says nothing about who has changed the data.
func foldStringData(secret map[string]any) error {
	plain := child(secret, "stringData")
	if len(plain) == 0 {
		return nil
	}
	data := without(child(secret, "data"))
	for key, value := range plain {
		text, ok := value.(string)
		if !ok && value != nil {
			return errors.New("every value in stringData must be text: put quotes around numbers and booleans")
		}
		data[key] = base64.StdEncoding.EncodeToString([]byte(text))
	}
	secret["data"] = data
	delete(secret, "stringData")
	return nil
}

// asStored sends a built-in kind through its Go type, as the API server does. That respells
// quantities and drops zero values. Custom resources are stored as written, and it returns nil for them.
func asStored(kind schema.GroupVersionKind, body map[string]any) (any, error) {
	if !scheme.Scheme.Recognizes(kind) {
		return nil, nil
	}
	typed, err := scheme.Scheme.New(kind)
	if err != nil {
		return nil, err
	}
	encoded, err := json.Marshal(body)
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(encoded, typed); err != nil {
		if mismatch, ok := errors.AsType[*gojson.UnmarshalTypeError](err); ok {
			written, _, _ := strings.Cut(mismatch.Value, " ") // a number follows its type
			return nil, fmt.Errorf("%s takes %s, and this %s does not fit", mismatch.Field, mismatch.Type, written)
		}
		return nil, errors.New(redact.Values(err.Error(), body))
	}
	return runtime.DefaultUnstructuredConverter.ToUnstructured(typed)
}

// dropNulls removes the fields that were written without a value, usually because all of it is
// commented out. Where the API server reads that as empty text, as in a node selector, so does this.
func dropNulls(written, stored any) {
	switch written := written.(type) {
	case map[string]any:
		fields, _ := stored.(map[string]any)
		for name, value := range written {
			switch {
			case value != nil:
				dropNulls(value, fields[name])
			case fields[name] == "":
				written[name] = ""
			default:
				delete(written, name)
			}
		}
	case []any:
		for i, item := range written {
			dropNulls(item, itemOf(stored, i))
		}
	}
}

// normalised returns the fields of written, spelled as in stored.
func normalised(written, stored any) any {
	if stored == nil {
		if subset.IsZero(written) {
			return subset.Omitted{Zero: written}
		}
		return written // a field that is newer than the Go type
	}
	switch written := written.(type) {
	case map[string]any:
		fields, _ := stored.(map[string]any)
		result := make(map[string]any, len(written))
		for name, value := range written {
			result[name] = normalised(value, fields[name])
		}
		return result
	case []any:
		result := make([]any, len(written))
		for i, item := range written {
			result[i] = normalised(item, itemOf(stored, i))
		}
		return result
	default:
		return stored
	}
}

func itemOf(list any, i int) any {
	if items, _ := list.([]any); i < len(items) {
		return items[i]
	}
	return nil
}
