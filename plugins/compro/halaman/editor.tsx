import { Button, IconButton, Popover, Row, Stack, TextField, useShell } from "@nadi/platform/ui";
import Image from "@tiptap/extension-image";
import { EditorContent, useEditor, type ChainedCommands, type Editor } from "@tiptap/react";
import StarterKit from "@tiptap/starter-kit";
import {
  Bold,
  Heading2,
  Heading3,
  ImagePlus,
  Italic,
  Link2,
  List,
  ListOrdered,
  Quote,
  Redo2,
  Undo2,
  type LucideIcon,
} from "lucide-react";
import { useState, type ReactElement } from "react";
import { GambarPicker } from "../gambar/gambar-field";
import { gambarPath, situsPath } from "../paths";

interface Tool {
  label: string;
  icon: LucideIcon;
  run: (chain: ChainedCommands) => ChainedCommands;
  /** What it makes, for showing it as pressed. */
  makes?: [name: string, attributes?: object];
}

const TOOLS: Tool[] = [
  {
    label: "Subjudul",
    icon: Heading2,
    run: (chain) => chain.toggleHeading({ level: 2 }),
    makes: ["heading", { level: 2 }],
  },
  {
    label: "Subjudul kecil",
    icon: Heading3,
    run: (chain) => chain.toggleHeading({ level: 3 }),
    makes: ["heading", { level: 3 }],
  },
  { label: "Tebal", icon: Bold, run: (chain) => chain.toggleBold(), makes: ["bold"] },
  { label: "Miring", icon: Italic, run: (chain) => chain.toggleItalic(), makes: ["italic"] },
  { label: "Daftar berbutir", icon: List, run: (chain) => chain.toggleBulletList(), makes: ["bulletList"] },
  {
    label: "Daftar bernomor",
    icon: ListOrdered,
    run: (chain) => chain.toggleOrderedList(),
    makes: ["orderedList"],
  },
  { label: "Kutipan", icon: Quote, run: (chain) => chain.toggleBlockquote(), makes: ["blockquote"] },
  { label: "Urungkan", icon: Undo2, run: (chain) => chain.undo() },
  { label: "Ulangi", icon: Redo2, run: (chain) => chain.redo() },
];

const EXTENSIONS = [
  StarterKit.configure({
    heading: { levels: [2, 3] },
    code: false,
    codeBlock: false,
    link: { openOnClick: false },
  }),
  // The server keeps only the site's own pictures, so a pasted one must not seem to be kept.
  Image.extend({ parseHTML: () => [{ tag: 'img[src*="/gambar/"]' }] }),
];

const STYLES = `
.tiptap { min-height: 340px; padding: 16px 20px; font-size: 16px; line-height: 1.7; outline-offset: -2px }
.tiptap > * { margin: 0 0 .8em } .tiptap li p, .tiptap blockquote p { margin: 0 }
.tiptap h2 { font-size: 22px } .tiptap h3 { font-size: 18px }
.tiptap ul, .tiptap ol { padding-left: 24px } .tiptap img { max-width: 100%; max-height: 320px }
.tiptap .ProseMirror-selectednode { outline: 2px solid var(--colors-accent) }
.tiptap blockquote { padding-left: 14px; border-left: 3px solid var(--colors-accentLine) }`;

function LinkFields({ editor }: { editor: Editor }): ReactElement {
  const [typed, setTyped] = useState(String(editor.getAttributes("link").href ?? ""));
  function apply(): void {
    const text = typed.trim();
    const href = /^(https?:|mailto:|tel:|\/)/.test(text) ? text : `https://${text}`;
    const chain = editor.chain().focus().extendMarkRange("link");
    if (!text) chain.unsetLink();
    else if (editor.state.selection.empty && !editor.isActive("link"))
      chain.insertContent({ type: "text", text, marks: [{ type: "link", attrs: { href } }] });
    else chain.setLink({ href });
    chain.run();
  }
  return (
    <Stack gap={2} style={{ padding: 12, width: 280 }}>
      <TextField
        label="Alamat tautan"
        hint="Kosongkan untuk melepas tautan."
        autoFocus
        value={typed}
        onChange={setTyped}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          apply();
        }}
      />
      <Button size="sm" onClick={apply}>
        Terapkan
      </Button>
    </Stack>
  );
}

export default function RichTextEditor({
  initial,
  onChange,
}: {
  initial: string;
  onChange: (html: string) => void;
}): ReactElement | null {
  const base = situsPath(useShell().klinik.slug);
  const editor = useEditor({
    extensions: EXTENSIONS,
    content: initial,
    immediatelyRender: false,
    shouldRerenderOnTransaction: true,
    editorProps: { attributes: { role: "textbox", "aria-label": "Isi", "aria-multiline": "true" } },
    onUpdate: ({ editor: edited }) => onChange(edited.getHTML()),
  });
  if (!editor) return null;
  return (
    <>
      <style dangerouslySetInnerHTML={{ __html: STYLES }} />
      <Row gap={1} style={{ padding: 6, borderBottom: "1px solid var(--colors-line)" }}>
        {TOOLS.map(({ label, icon, run, makes }) => {
          const isOn = makes && editor.isActive(...makes);
          return (
            <IconButton
              key={label}
              size="sm"
              label={label}
              icon={icon}
              aria-pressed={isOn}
              variant={isOn ? "secondary" : "ghost"}
              onClick={() => run(editor.chain().focus()).run()}
            />
          );
        })}
        <Popover
          label="Tautan"
          trigger={
            <Button size="sm" variant="ghost" icon={Link2}>
              Tautan
            </Button>
          }
        >
          <LinkFields editor={editor} />
        </Popover>
        <GambarPicker
          trigger={
            <Button size="sm" variant="ghost" icon={ImagePlus}>
              Sisipkan gambar
            </Button>
          }
          onPick={({ id, keterangan }) =>
            editor
              .chain()
              .focus()
              .setImage({ src: base + gambarPath(id, "besar"), alt: keterangan })
              .run()
          }
        />
      </Row>
      <EditorContent editor={editor} />
    </>
  );
}
