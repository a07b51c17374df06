import { z } from 'zod';
import type { Routes } from './route.ts';

/** A code such as `de-DE`, or a URL code. Any other locale gets the nearest language, or the default. */
const inLanguage = z.object({ lang: z.string().max(20).optional() });

const permalink = z.string().max(200).toLowerCase();

/** The tag of the language that the text is in, which is not the one asked for if there is no translation. */
const written = z.object({ Title: z.string(), Description: z.string(), Language: z.string() });

const view = written.extend({
  Name: z.string(),
  Html: z.string(),
  ImageUrl: z.string().nullable(),
  /** The operator has yet to complete this legal text. */
  IsTemplate: z.boolean(),
});
export type HtmlView = z.output<typeof view>;

const slide = z.object({
  Title: z.string(),
  Text: z.string(),
  ButtonText: z.string(),
  /** A path on the site, without the language. */
  Link: z.string(),
  ImageUrl: z.string(),
});

const category = written.extend({ Permalink: z.string(), PostCount: z.int() });
export type BlogCategory = z.output<typeof category>;

const postSummary = written.extend({
  Permalink: z.string(),
  CategoryPermalink: z.string(),
  /** Such as 2026-12-22. */
  Date: z.string(),
  ImageUrl: z.string().nullable(),
});
export type BlogPostSummary = z.output<typeof postSummary>;

const posts = z.object({ Posts: z.array(postSummary) });

const topic = written.extend({
  Topic: z.string(),
  /** An answer is HTML. */
  Items: z.array(z.object({ Question: z.string(), Answer: z.string() })),
});
export type FaqTopic = z.output<typeof topic>;

const metadata = z.object({
  Title: z.string(),
  Description: z.string(),
  Keywords: z.string(),
  SiteName: z.string(),
  Language: z.string(),
  /** The configured `siteUrl`, where the paths below start. */
  Origin: z.string().nullable(),
  /** With the language. Null where there is no page. */
  CanonicalPath: z.string().nullable(),
  Alternates: z.array(z.object({ Language: z.string(), Path: z.string() })),
  ImageUrl: z.string().nullable(),
  Type: z.enum(['website', 'article']),
  IsIndexed: z.boolean(),
});
export type PageMetadata = z.output<typeof metadata>;

export const contentRoutes = {
  'GET /api/localization/translatedview': {
    summary: 'The information page at a path of the site, such as /privacy-policy.',
    access: 'anyone',
    input: inLanguage.extend({ path: z.string().max(200) }),
    output: view,
  },
  'GET /api/localization/LocalizedHtmlView': {
    summary: 'An information page by its name, such as privacy-policy.',
    access: 'anyone',
    input: inLanguage.extend({ name: permalink }),
    output: view,
  },
  'GET /api/SlideShow/GetByPage': {
    summary: "A page's slides, in order. A page without any has an empty list.",
    access: 'anyone',
    input: inLanguage.extend({ page: z.string().max(40).toLowerCase() }),
    output: z.object({ Slides: z.array(slide).readonly() }),
  },
  'GET /api/blog/GetAllBlogCategories': {
    summary: "The blog's categories, in order.",
    access: 'anyone',
    input: inLanguage,
    output: z.object({ Categories: z.array(category) }),
  },
  'GET /api/blog/GetAllBlogPosts': {
    summary: 'Every post without its text, latest first.',
    access: 'anyone',
    input: inLanguage,
    output: posts,
  },
  'GET /api/blog/GetBlogPostsByPermalink': {
    summary: 'The posts of the category with this permalink, latest first.',
    access: 'anyone',
    input: inLanguage.extend({ permalink }),
    output: posts,
  },
  'GET /api/blog/GetBlogPost': {
    summary: 'One post, with its text.',
    access: 'anyone',
    input: inLanguage.extend({ blogPostPermalink: permalink, categoryPermalink: permalink }),
    output: postSummary.extend({ Html: z.string() }),
  },
  'GET /api/content/faq': {
    summary: 'The frequently asked questions, by topic.',
    access: 'anyone',
    input: inLanguage,
    output: z.object({ Topics: z.array(topic) }),
  },
  'GET /api/content/metadata': {
    summary: "What belongs in the head of the page at a path, which starts with the page's language.",
    access: 'anyone',
    input: z.object({ path: z.string().max(2000) }),
    output: metadata,
  },
} as const satisfies Routes;
