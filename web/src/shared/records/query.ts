import { navigate } from "../page/router";

/** A view's state, kept in its address so that it can be shared and Back undoes a choice. */
export class Choices {
  constructor(
    private readonly path: string,
    private readonly query: URLSearchParams,
    private readonly pageName = "page",
  ) {}

  /** For a second list in the same view, which turns its pages by itself. */
  pagedBy(name: string): Choices {
    return new Choices(this.path, this.query, name);
  }

  /** The first option stands in for a missing or unknown value. */
  oneOf<Option extends string>(name: string, options: readonly Option[]): Option {
    return options.find((option) => option === this.query.get(name)) ?? (options[0] as Option);
  }

  get page(): number {
    const text = this.query.get(this.pageName) ?? "";
    return /^[1-9]\d{0,5}$/.test(text) ? Number(text) : 1;
  }

  turnTo = (page: number): void => this.go({ [this.pageName]: page > 1 ? String(page) : "" });

  /** Another list begins at its first page. */
  choose = (name: string) => (value: string) => this.go({ [name]: value, page: "" });

  /** An empty value is left out. */
  go(changes: Record<string, string>): void {
    const entries = Object.entries({ ...Object.fromEntries(this.query), ...changes });
    const search = String(new URLSearchParams(entries.filter(([, value]) => value)));
    navigate(search ? `${this.path}?${search}` : this.path);
  }
}
