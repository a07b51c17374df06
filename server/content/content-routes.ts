import { type Features, isPageOn } from '#contract/features.ts';
import { findLanguage, type Language, languageOfPath } from '#contract/languages.ts';
import { informationPageAt } from '#contract/page-routes.ts';
import { PATHS } from '#contract/paths.ts';
import type { BlogPostSummary, contentRoutes, HtmlView } from '#contract/routes/content.ts';
import { succeed } from '#core/outcome.ts';
import type { Handlers } from '#server/http/handlers.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import { type Content, siteValues } from './content.ts';
import type { Words } from './formats.ts';
import type { Found, Post } from './library.ts';
import { describePage } from './metadata.ts';
import { fill, fillHtml } from './placeholders.ts';

type Heading = Pick<HtmlView, 'Title' | 'Description' | 'Language'>;

export function contentHandlers(content: Content): Handlers<typeof contentRoutes> {
  const { library, languages, config } = content;
  const languageOf = (lang = ''): Language => languageOfPath(lang, languages) ?? languages[0];
  const text = (words: string, language: Language): Promise<string> =>
    fill(words, siteValues(content, language));
  const html = (words: string, language: Language): Promise<string> =>
    fillHtml(withoutClosedLinks(words, config.features), siteValues(content, language));

  async function headingOf({ title, description, language }: Found<Words>): Promise<Heading> {
    return {
      Title: await text(title, language),
      Description: await text(description, language),
      Language: language.tag,
    };
  }

  async function summaryOf(post: Post): Promise<BlogPostSummary> {
    return {
      ...(await headingOf(post)),
      Permalink: post.name,
      CategoryPermalink: post.category,
      Date: post.date ?? '',
      ImageUrl: post.image ?? null,
    };
  }

  async function viewOf(name: string | undefined, lang: string | undefined): Promise<Answer<HtmlView>> {
    const page = name && (await library.page(languageOf(lang), name));
    if (!page || !isPageOn(`/${page.name}`, config.features))
      return refuse('NotFound', 'There is no such information page.');

    return succeed({
      ...(await headingOf(page)),
      Name: page.name,
      Html: await html(page.html, page.language),
      ImageUrl: page.image ?? null,
      IsTemplate: page.template,
    });
  }

  return {
    'GET /api/localization/translatedview'({ path, lang }) {
      const segments = path.split('/').filter(Boolean);
      const prefix = findLanguage(segments[0] ?? '') && segments.shift();

      return viewOf(informationPageAt(`/${segments.join('/')}`), lang ?? prefix);
    },

    'GET /api/localization/LocalizedHtmlView': ({ name, lang }) =>
      viewOf(informationPageAt(`/${name}`) ?? name, lang),

    async 'GET /api/SlideShow/GetByPage'({ page, lang }) {
      const language = languageOf(lang);
      const offered = (await library.slides(language, page)).filter(({ link }) =>
        isPageOn(link, config.features),
      );
      const slides = offered.map(async (slide) => ({
        Title: await text(slide.title, language),
        Text: await text(slide.text, language),
        ButtonText: await text(slide.button, language),
        Link: slide.link,
        ImageUrl: slide.image,
      }));

      return succeed({ Slides: await Promise.all(slides) });
    },

    async 'GET /api/blog/GetAllBlogCategories'({ lang }) {
      const posts = await library.posts(languageOf(lang));
      const categories = (await library.categories(languageOf(lang))).map(async (category) => ({
        ...(await headingOf(category)),
        Permalink: category.name,
        PostCount: posts.filter((post) => post.category === category.name).length,
      }));

      return succeed({ Categories: await Promise.all(categories) });
    },

    'GET /api/blog/GetAllBlogPosts': async ({ lang }) =>
      succeed({ Posts: await Promise.all((await library.posts(languageOf(lang))).map(summaryOf)) }),

    async 'GET /api/blog/GetBlogPostsByPermalink'({ permalink, lang }) {
      if (!(await library.categories(languageOf(lang))).some(({ name }) => name === permalink))
        return refuse('NotFound', 'The blog has no such category.');

      const posts = (await library.posts(languageOf(lang))).filter(({ category }) => category === permalink);
      return succeed({ Posts: await Promise.all(posts.map(summaryOf)) });
    },

    async 'GET /api/blog/GetBlogPost'({ blogPostPermalink, categoryPermalink, lang }) {
      const post = (await library.posts(languageOf(lang))).find(
        ({ category, name }) => category === categoryPermalink && name === blogPostPermalink,
      );
      if (!post) return refuse('NotFound', 'The blog has no such post.');

      return succeed({ ...(await summaryOf(post)), Html: await html(post.html, post.language) });
    },

    async 'GET /api/content/faq'({ lang }) {
      const offered = (await library.topics(languageOf(lang))).filter(({ name }) =>
        isPageOn(`${PATHS.faq}/${name}`, config.features),
      );
      const topics = offered.map(async (topic) => ({
        ...(await headingOf(topic)),
        Topic: topic.name,
        Items: await Promise.all(
          topic.items.map(async ({ question, answer }) => ({
            Question: await text(question, topic.language),
            Answer: await html(answer, topic.language),
          })),
        ),
      }));

      return succeed({ Topics: await Promise.all(topics) });
    },

    'GET /api/content/metadata': async ({ path }) => succeed(await describePage(content, path)),
  };
}

/** A link to a page that is switched off leaves only its words. */
function withoutClosedLinks(html: string, features: Features): string {
  return html.replace(/<a [^>]*?href="(\/[^"#?]*)[^>]*>(.*?)<\/a>/gs, (link, path: string, words: string) =>
    isPageOn(path, features) ? link : words,
  );
}
