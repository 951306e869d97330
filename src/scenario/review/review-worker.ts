import type { Language } from '../../board/basics.ts';
import type { Draft } from '../edit/draft.ts';
import { reviewOf } from './review.ts';

export default ({ draft, language }: { draft: Draft; language: Language }) => reviewOf(draft, language);
